"""What players read, as data. Each device makes its own sentences from one of the `.ftl` files."""

from idoubtit.text.messages import YOU, Message, Text, message, sentences, text_of

__all__ = ["YOU", "Message", "Text", "message", "sentences", "text_of"]
