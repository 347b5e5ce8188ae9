"""The page: its server, and in static/ its own modules. The only importer of Starlette."""
