"""What the tabs show. A view runs only while its tab is open."""
