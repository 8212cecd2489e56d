"""Every failure is answered as `{"error": "one line"}`."""

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from ssf_reid.errors import InputError, MissingError, ReidError, SignInError, TooManyAttempts

HANDLED = (ReidError, OSError, HTTPException, RequestValidationError)
_STATUSES = {TooManyAttempts: 429, SignInError: 401, MissingError: 404, InputError: 400}


def answer(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(ascii(part).strip("'")[:40] for part in first["loc"][1:]) or "the body"
        return JSONResponse({"error": f"{place}: {first['msg']}"}, 400)
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 503)
    headers = {"Retry-After": str(error.wait_s)} if isinstance(error, TooManyAttempts) else None
    line = str(error)[:1000].encode(errors="replace").decode()
    return JSONResponse({"error": line}, status, headers)
