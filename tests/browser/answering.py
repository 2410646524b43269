"""Putting the answer to any kind of question into its fields, as a person would."""


def enter_answer(me, question, answer):
    name = f"q.{question.key}"
    if question.kind == "pick_one" and not question.widget:
        _pick(me, name, question, [answer])
    elif question.kind == "pick_many" and not question.widget:
        _pick(me, name, question, answer)
    elif question.kind == "allocate":
        _allocate(me, name, question, answer)
    elif question.kind == "records":
        _fill_records(me, name, answer)
    elif isinstance(answer, list):
        for place, value in enumerate(answer):
            _put(me, name, value, place)
    else:
        _put(me, name, answer)
    me.wait_for_preview()


def _pick(me, name, question, keys):
    for key in keys:
        if question.find(key):
            _tick(me, name, key)
        else:
            # An answer that is not among the options is written in.
            _put(me, f"{name}.own", key)


def _allocate(me, name, question, points_by_key):
    # A single point that must be spent is offered as radio buttons.
    is_a_single_pick = question.points == 1 and question.spend_all
    for key, points in points_by_key.items():
        if is_a_single_pick:
            _tick(me, name, key)
        else:
            _put(me, f"{name}.{key}", points)


def _fill_records(me, name, records):
    for place, record in enumerate(records):
        for key, value in record.items():
            if value:
                _put(me, f"{name}.{key}", value, place)


def _tick(me, name, key):
    _unfolded_field(me, f'[name="{name}"][value="{key}"]').check()


def _put(me, name, value, place=0):
    """Type a value into a field, or select it there. `place` counts among the fields that share the name."""
    field = _unfolded_field(me, f'[name="{name}"]', place)
    is_a_select = field.evaluate("field => !!field.options")
    if is_a_select:
        field.select_option(str(value))
    else:
        field.fill(str(value))
    me.wait_for_preview()


def _unfolded_field(me, selector, place=0):
    field = me.page.locator(selector).nth(place)
    field.evaluate("field => field.closest('details')?.setAttribute('open', '')")
    return field
