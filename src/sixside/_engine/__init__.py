"""The game itself. Nothing here touches a file, a clock or a global random source."""
