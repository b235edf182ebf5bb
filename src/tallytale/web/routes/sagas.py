"""A run's sagas."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from tallytale.web.context import keepers_only
from tallytale.web.replies import API, reply, returns
from tallytale.web.routes.reading import TheReader
from tallytale.world.reading.sagas.finding import MOST_SAGAS, sagas
from tallytale.world.reading.sagas.shape import Saga

router = APIRouter(prefix=f"{API}/runs/{{name}}", tags=["reading"], dependencies=[Depends(keepers_only)])


@router.get("/sagas", **returns(list[Saga]))
async def read_sagas(read: TheReader, most: Annotated[int, Query(ge=1, le=100)] = MOST_SAGAS) -> Response:
    """Best first, and no event in two. Quotes are story, and each step's text is the record."""
    return reply(await read(sagas, most))
