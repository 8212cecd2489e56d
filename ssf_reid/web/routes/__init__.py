"""The HTTP API. docs/http-api.md describes each route."""
