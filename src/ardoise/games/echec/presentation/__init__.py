"""How Échec aux Maths looks outside the app."""
