"""The base classes and mixins that graders build on."""
