import gc
import random
from socket import SO_SNDBUF, SOL_SOCKET

import pytest
from gevent.socket import socketpair
from wsproto.connection import CLIENT, SERVER, Connection
from wsproto.events import CloseConnection, Ping, Pong, TextMessage
from wsproto.extensions import PerMessageDeflate
from wsproto.frame_protocol import FrameProtocol

from roundkeeper.hub.realtime import websocket
from roundkeeper.hub.realtime.websocket import WebSocketConnection, WriteBatcher, framed, frames_for
from tests.support.servers import PATIENCE_SECONDS


@pytest.fixture
def ends():
    near, far = socketpair()
    with near, far:
        near.setsockopt(SOL_SOCKET, SO_SNDBUF, 4_096)
        far.settimeout(PATIENCE_SECONDS)
        yield (connection := WebSocketConnection(near, PATIENCE_SECONDS)), far
        connection.dispose()


def read(far, size):
    received = b""
    while len(received) < size and (more := far.recv(size - len(received))):
        received += more
    return received


def test_a_frame_is_just_what_the_library_would_make():
    for text in ("ë" * (size // 2) + "x" * (size % 2) for size in (0, 125, 126, 65_535, 65_536)):
        assert framed(text) == Connection(SERVER).send(TextMessage(text))


def test_a_slow_reader_gets_every_frame_whole_and_in_order(ends):
    (connection, far), chance = ends, random.Random(0)
    sent = received = b""
    for number in range(200):
        frame = framed(f"{number} " * chance.choice((1, 100, 20_000)))
        connection.send(frame)
        sent += frame
        received += read(far, chance.randrange(len(sent) - len(received)))
    assert received + read(far, len(sent) - len(received)) == sent


def test_one_huge_view_is_not_taken_for_a_stall_but_a_backlog_is(ends):
    connection, far = ends
    connection.send(framed("x" * 2 * websocket.MOST_UNSENT))
    connection.send(framed("x" * (websocket.MOST_UNSENT - 100)))
    assert connection.is_open
    connection.send(framed("x" * 1_000_000))
    assert not connection.is_open
    assert len(read(far, websocket.MOST_UNSENT)) < 1_000_000


def test_fragments_are_joined_and_pings_and_a_close_are_answered(ends):
    (connection, far), phone = ends, Connection(CLIENT)
    said = [TextMessage("Zo", message_finished=False), Ping(b"?"), TextMessage("ë")]
    far.sendall(b"".join(map(phone.send, [*said, CloseConnection(1000)])))
    assert list(connection.messages()) == ["Zoë"]
    phone.receive_data(read(far, 100))
    assert [type(event) for event in phone.events()] == [Pong, CloseConnection]


def compressing_phone(connection, far):
    connection.accept("key", "permessage-deflate; client_max_window_bits")
    deflate = PerMessageDeflate()
    deflate.finalize(far.recv(999).decode().partition("Extensions: ")[2].strip())
    return Connection(CLIENT, [deflate])


def test_long_messages_are_compressed_each_by_itself_in_both_directions(ends):
    (connection, far), texts = ends, ["Zoë " * 2_000, "Short.", "Zoë " * 2_000]
    phone = compressing_phone(connection, far)
    frames = [frame for text in texts for frame, _ in frames_for(text, [connection])]
    phone.receive_data(b"".join(frames))
    assert [event.data for event in phone.events()] == texts
    assert frames[0] == frames[2]
    assert len(frames[0]) < 100
    far.sendall(b"".join(map(phone.send, [*map(TextMessage, texts), CloseConnection(1000)])))
    assert list(connection.messages()) == texts


def test_messages_that_share_a_compressed_prefix_each_inflate_whole(ends):
    phone, noise = compressing_phone(*ends), random.Random(0).randbytes(70_000).hex()
    for start in ("[", "Zoë " * 500, noise):
        prefix = websocket.Prefix(start.encode())
        for rest in ("", start[-300:], "🕯"):
            phone.receive_data(prefix.frame(rest.encode(), ends[0]))
            assert "".join(event.data for event in phone.events()) == start + rest


def test_a_message_is_limited_by_its_size_once_inflated(ends):
    connection, far = ends
    far.sendall(compressing_phone(*ends).send(TextMessage("x" * (websocket.LARGEST_MESSAGE + 1))))
    assert (list(connection.messages()), connection.is_open) == ([], False)


@pytest.mark.parametrize(
    ("offer", "browser"),
    [
        ("", ""),
        ("permessage-deflate; server_max_window_bits=9", ""),
        ("permessage-deflate", "(iPhone; CPU iPhone OS 15_2 like Mac OS X) CriOS/100"),
        ("permessage-deflate", "(Macintosh) Version/15.1 Safari/605.1.15"),
    ],
)
def test_a_phone_that_cannot_take_compression_gets_none(ends, offer, browser):
    connection, far = ends
    connection.accept("key", offer, browser)
    assert b"deflate" not in far.recv(999)
    assert frames_for("x" * 9_999, [connection]) == [(framed("x" * 9_999), [connection])]


def test_news_in_a_rush_shares_a_write_and_an_answer_does_not_overtake_it(ends):
    (connection, far), batcher = ends, WriteBatcher()
    for frame in (b"1", b"2", b"3"):
        batcher.write([(frame, [connection])])
    assert far.recv(9) == b"1"
    connection.send(b"!")
    assert far.recv(9) == b"23!"
    batcher.write([(b"4", [connection])])
    assert far.recv(9) == b"4"


@pytest.mark.parametrize("last_words", [TextMessage("1"), CloseConnection(1000)])
def test_a_connection_that_has_ended_leaves_nothing_for_the_collector(last_words):
    def parsers():
        return {id(each) for each in gc.get_objects() if type(each) is FrameProtocol}

    said = Connection(CLIENT).send(last_words)
    near, far = socketpair()
    gc.collect()
    gc.disable()
    try:
        before, connection = parsers(), WebSocketConnection(near, PATIENCE_SECONDS)
        with near:
            with far:
                far.sendall(said)
            list(connection.messages())
            connection.dispose()
        del connection
        assert parsers() == before
    finally:
        gc.enable()
