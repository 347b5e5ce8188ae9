"""A size or a start that an input declares is held against its cells."""

import pytest

from flood import Board, BoardError, read_boards


def test_a_declared_array_size_must_be_filled():
    assert Board.parse("int b[2][3] = {{1,2,3},{3,2,1}};").id == "123/321"
    with pytest.raises(BoardError, match="declared as 2 by 4, but its cells make it 2 by 3"):
        Board.parse("int b[2][4] = {{1,2,3},{3,2,1}};")


def test_a_bracketed_start_follows_the_headers_rows_and_not_the_lines():
    assert Board.parse("3 4 3\n1 1 2 3 3 2\n3 [1] 2 2 1 3").id == "1123/3231/2213@1,3"


def test_a_start_outside_the_board_puts_the_size_line_in_doubt():
    with pytest.raises(BoardError, match=r"the start 2,0 is outside the board.*if it is no size"):
        Board.parse("2 3\n2 0\n1 2 3\n3 2 1")


def test_a_title_of_several_words_parts_two_boards_where_no_size_makes_it_a_row():
    rows = "1 2 3 1\n2 3 1 2\n3 1 2 3\n"
    boards = read_boards(f"The first board\n{rows}The second board\n{rows}")
    assert [board.id for board in boards] == ["1231/2312/3123"] * 2
