"""Where a trial's services, files and commands live."""
