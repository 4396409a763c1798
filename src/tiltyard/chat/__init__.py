"""One turn of a chat: its route, its budget, its reply, and the feedback on it."""
