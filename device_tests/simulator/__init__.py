"""A simulated device: the real adbd and the real apps, with stand-ins for Android between them."""
