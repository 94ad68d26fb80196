"""Recording a game: the shorthand, the log being written, and the prompts."""
