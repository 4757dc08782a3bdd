from wordgames import best_plays, show


def test_the_plays_widget_names_every_tie():
    caption = show.plays_widget("lemon", "aeinst?").picture.caption
    ties = best_plays("lemon", "aeinst?").words
    assert len(ties) == 11
    assert all(caption.count(f" {word.upper()}") == 1 for word in ties)


def test_a_space_in_the_rack_is_told_how_to_be_a_blank():
    assert "type ? for a blank" in show.plays_widget("lemon", "aei nst").picture.caption
    assert "blank" not in show.plays_widget("lemon", list("aeinst")).picture.caption
