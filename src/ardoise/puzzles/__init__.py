"""From what somebody asks for to a puzzle that is set up, dealt, solved or checked, in any box."""
