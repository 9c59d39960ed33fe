"""The toolkit that the apps are declared with."""
