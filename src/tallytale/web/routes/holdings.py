"""Listing and deleting what the store holds."""

from fastapi import APIRouter, Depends, Response
from msgspec import Struct

from tallytale.store.store import Holding, StreamKind
from tallytale.web import slow_work
from tallytale.web.context import TheServer, keepers_only
from tallytale.web.replies import API, reply, returns

router = APIRouter(prefix=f"{API}/stored", tags=["store"], dependencies=[Depends(keepers_only)])


class Deletion(Struct, frozen=True):
    name: str
    kind: StreamKind


@router.get("", **returns(list[Holding]))
async def list_stored(server: TheServer) -> Response:
    """Every run, game and uploaded case, newest first."""
    return reply((await server.readers.do(slow_work.holdings, server.store.location))[::-1])


@router.delete("/{name}", **returns(Deletion))
def delete_stored(name: str, server: TheServer) -> Response:
    """For good. A run is stopped first. Forks and games that were made from it are kept."""
    if run := server.store.find("run", name):
        server.running.stop(run.id)
    return reply(Deletion(name, server.store.delete(name)))
