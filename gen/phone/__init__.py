"""The person's phone: writing into its apps, its months of ordinary use, and solutions that work its screen."""
