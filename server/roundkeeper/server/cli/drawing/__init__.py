"""What the terminal shows, as rows of styled text. Nothing here reads input or a socket."""
