"""ClawBench's task.json: browser tasks that end at the request that would commit."""
