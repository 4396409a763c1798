"""Imported cards, chats and votes."""
