"""A class: its pupils, their cards, the teacher's key, and the devices that those have opened."""
