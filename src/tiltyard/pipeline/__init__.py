"""The durable workflow that takes a submission from pending to measured."""
