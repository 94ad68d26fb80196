"""What may have gone wrong, and the requests that would put it right."""
