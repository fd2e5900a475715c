"""What a class's answers say: the grid of pupils by skills, a pupil's weeks, kept marks and the families' pages."""
