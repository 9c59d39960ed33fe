"""Tables, tools and rules that several services have in common. Nothing here is a service of its own."""
