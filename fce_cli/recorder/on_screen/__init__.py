"""Playing on screen: the same session, with a pouch and bots that send requests."""
