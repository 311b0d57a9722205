"""Every message that crosses a websocket."""
