"""The live web, as the controller reaches it for a trial. No sandbox has a network of its own."""
