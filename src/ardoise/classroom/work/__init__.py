"""Work: what a teacher gives her pupils to play, in class or at home, and what comes back."""
