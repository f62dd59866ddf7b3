"""What a seat is shown: its view, its menu, and events told in words."""
