"""Where jobs run: in a command's pool of processes, or on a Dask cluster."""
