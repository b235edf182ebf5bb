"""A seat's token, in every back end."""

from tallytale.store.seat_tokens import SeatHolder, holder_of, issue_token, revoke_token


def test_a_token_opens_its_seat_until_it_is_replaced_or_revoked_or_its_run_is_deleted(store, stream):
    def holders():
        return [holder_of(store.database, token) for token in tokens]

    tokens = [issue_token(stream, who) for who in ("ada", "ada", "苏清月")]
    store.copy(stream, "fork", "the settings", 0)
    ada, other = (SeatHolder(stream.id, "first", who) for who in ("ada", "苏清月"))
    assert holders() == [None, ada, other]
    revoke_token(stream, "ada")
    assert holders() == [None, None, other]
    store.delete("first")
    assert holders() == [None] * 3
