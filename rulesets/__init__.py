from kinroll.aliases import serve_old_names

serve_old_names()
