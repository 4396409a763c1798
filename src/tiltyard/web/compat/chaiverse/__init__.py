"""The protocol of Chaiverse's client."""
