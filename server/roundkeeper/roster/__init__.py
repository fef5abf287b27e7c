"""Reading a sign-up sheet, and planning who on it gets which seat."""
