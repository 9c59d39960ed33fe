"""Devices that an agent works on: views of the services, with a screen."""
