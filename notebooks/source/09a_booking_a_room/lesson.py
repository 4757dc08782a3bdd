# %% [markdown]
# # 09a · Booking a room
#
# The games club has one room, and eight groups have asked for it on Saturday. Each wants its own
# hours, or nothing. How many of them can you make happy?
#
# Several greedy rules suggest themselves, and they all sound sensible. Most are wrong. One is
# always right, and by the end you will be able to say why.
#
# - **You will learn** to choose among greedy rules: to break the bad ones, and prove the good one.
# - **You need** `key` from [lesson 07](07_best_word.ipynb), and the exchange argument from
#   [lesson 09](09_greedy_letters.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

saturday = [[9, 11], [10, 13], [11, 14], [13, 15], [14, 17], [16, 18], [18, 21], [19, 20]]
show.bookings(saturday)

# %% [markdown]
# ## Warm-up
#
# **From lesson 07.** `min` takes a `key`, just as `max` does. What is
# `min(["hen", "ox", "zebra"], key=len)`?

# %%
predict("recall-09a-key", "ox")

# %% [markdown]
# **From lesson 08.** A greedy rule has been right on 1,000 inputs. On how many must it fail, before
# we can say that it is not always right?

# %%
predict("recall-09a-proof", 1)

# %% [markdown]
# ## Candles
#
# We will come back to the room. First let's work through a simpler problem of the same kind, and
# take its method with us.
#
# The club has no electric light. Members drop in at certain hours to make a move in a long game of
# chess, and each needs a candle to be burning at that moment.
#
# A candle lasts three hours, and cannot be put out and saved. One that is lit at 1 serves visits
# at 1, 2 and 3, and has gone out by 4. How few candles will do?
#
# The earliest visitor must have light, and there is no point in lighting it before they come. So
# here is a greedy rule: *light a candle when somebody arrives in the dark*.
#
# **Predict.** The visits are at 4, 1, 9, 6 and 3 o'clock. How many candles does the rule use?

# %%
predict("candles", 3)

# %% [markdown]
# In code, we make one choice, see what is left, and hand that on. What is left is the visits that
# come too late for this candle.


# %% tags=["reveal"]
def visits_after(lit, visits):
    """The visits that a candle lit at this hour does not last for."""
    later = []
    for visit in visits:
        if visit >= lit + 3:
            later.append(visit)
    return later


def candles(visits):
    """The hours at which to light the fewest candles."""
    if len(visits) == 0:
        return []
    lit = min(visits)
    return [lit] + candles(visits_after(lit, visits))


candles([4, 1, 9, 6, 3])

# %% [markdown]
# *Use it or lose it* makes two calls, because it cannot tell which choice is right. This makes only
# one. So its choice had better be **safe**: part of some best plan. An exchange argument shows that
# it is.
#
# 1. **Take any best plan.** Its first candle is lit at the first visit or before, or that visitor
#    would be in the dark.
# 2. **Swap in the greedy choice.** Light that candle at the first visit exactly.
# 3. **Nothing is spoiled.** Nobody came earlier, and it now burns at least as late. So the plan
#    still works, with no more candles.
# 4. **Repeat.** The visits that are left are a smaller problem of the same kind.
#
# Swap by swap, a best plan turns into greedy's, and never gets worse. So greedy's is a best plan
# too.
#
# ## Three rules
#
# Now for the room. A **request** is a pair, `[start, end]`, in whole hours from 0 to 24. Two
# requests **clash** if they overlap. One may start just as another ends, so `[9, 11]` and
# `[11, 14]` do not.
#
# We want as many requests as possible, with no clash. It does not matter how long they are. Here
# are three greedy rules. Each goes through the requests in its own order, and books all that fit.
#
# - **Starts first**, so that the room does not stand empty.
# - **Shortest first**, so that each booking uses little of the day.
# - **Ends first**, so that the room is soon free again.
#
# Where two requests tie, the one listed earlier goes first.
#
# **Predict.** The requests are `[9, 11]`, `[10, 13]`, `[12, 13]` and `[12, 15]`. How many does
# *shortest first* book?

# %%
predict("shortest-first-books", 2)

# %% [markdown]
# **Predict.** Just one of the three rules always books the most. Which do you trust:
# `"starts first"`, `"shortest first"` or `"ends first"`?

# %%
predict("trusted-rule", "ends first")

# %% [markdown]
# How many of Saturday's requests could you book by eye? Decide, and then try each rule on them.

# %% tags=["reveal"]
show.bookings_widget(saturday)

# %% [markdown]
# The rules choose different groups, but on this day they all do equally well. It will take sharper
# examples to tell them apart.
#
# ### Break it: `break_starts_first`
#
# To break a rule, ask what it ignores, and make that matter. Sketch some bars on paper, and try
# them in the widget. Three requests are enough. Return them like this:
# `return [[9, 11], [10, 12]]`.


# %% tags=["exercise"]
def break_starts_first():
    """Requests of which "starts first" books fewer than it could."""
    ### BEGIN SOLUTION
    return [[9, 17], [10, 11], [11, 12]]
    ### END SOLUTION


# %%
check(break_starts_first)

# %% [markdown]
# If you are stuck, run `hint("break_starts_first")` in a new cell. `solution("break_starts_first")`
# shows the worked answer.

# %% [markdown] tags=["solution"]
# **Solution.** The rule ignores how long a group stays. The early birds take the room for the whole
# day, and shut out two others.

# %% [markdown]
# ### Break it: `break_shortest_first`
#
# A long request cannot fool this rule. But three requests are enough here too.


# %% tags=["exercise"]
def break_shortest_first():
    """Requests of which "shortest first" books fewer than it could."""
    ### BEGIN SOLUTION
    return [[9, 13], [12, 14], [13, 17]]
    ### END SOLUTION


# %%
check(break_shortest_first)

# %% [markdown] tags=["solution"]
# **Solution.** The rule ignores where a request lies. This short one sits across the changeover
# between two long ones, and clashes with both.

# %% [markdown]
# ## The rule that holds
#
# Spend two minutes trying to break *ends first*. You will fail, but failing is not a proof. Before
# you read on, try the four steps that we used for candles. What would you swap, and for what?
#
# The widget starts from a best timetable that greedy did not choose. Press play, and watch why each
# swap is safe.

# %%
show.exchange_widget(saturday)

# %% [markdown]
# 1. **Take any best timetable,** and look at its first booking.
# 2. **Swap in the greedy choice,** the request that ends first of all.
# 3. **Nothing is spoiled.** The new booking ends no later than the old one did. Everything else in
#    the timetable starts then or later, so there is no clash, and we have as many bookings.
# 4. **Repeat,** with the requests that start once the room is free.
#
# Try step 3 with either of the other rules, and it falls apart. The request that starts first, or
# the shortest, may end *later* than the booking that it replaces, and run into the next.
#
# ## Filling the day
#
# The proof is also the plan for the program: make the safe choice, see what is left, and repeat.
# You will write one function for each.
#
# ### Exercise: `first_to_end`
#
# The safe choice. If several requests end together, any of them will do. Fill in the two gaps.


# %% tags=["exercise"]
def first_to_end(requests):
    """The request that ends earliest, of one or more.

    first_to_end([[9, 17], [10, 11], [11, 12]]) gives [10, 11]
    """

    def end_of(request):
        return request[1]  # student: return ...

    return min(requests, key=end_of)  # student: return ...


# %%
check(first_to_end)

# %% [markdown] tags=["solution"]
# **Solution.** Without the key, `min` would compare the starts, and we would have written the first
# of the rules that you broke.

# %% [markdown]
# ### Exercise: `requests_after`
#
# What is left. Keep the requests in the order given.


# %% tags=["exercise"]
def requests_after(booking, requests):
    """The requests that do not start until the booking is over.

    requests_after([9, 11], [[9, 11], [10, 13], [12, 14]]) gives [[12, 14]]
    """
    ### BEGIN SOLUTION
    later = []
    for request in requests:
        if request[0] >= booking[1]:
            later.append(request)
    return later
    ### END SOLUTION


# %%
check(requests_after)

# %% [markdown] tags=["solution"]
# **Solution.** It must be `>=`, since one group may come in as another leaves. The booking itself
# starts before its own end, so it drops out too, and the list always gets shorter.

# %% [markdown]
# ### Exercise: `book_room`
#
# The whole day. Any timetable with the most bookings is right, in any order.


# %% tags=["exercise"]
def book_room(requests):
    """As many of the requests as possible, with no two that clash.

    book_room([[11, 12], [9, 17], [10, 11]]) gives [[10, 11], [11, 12]]
    book_room([]) gives []
    """
    ### BEGIN SOLUTION
    if len(requests) == 0:
        return []
    booking = first_to_end(requests)
    return [booking] + book_room(requests_after(booking, requests))
    ### END SOLUTION


# %%
check(book_room)

# %% [markdown] tags=["solution"]
# **Solution.** It is `candles`, line for line. For thousands of requests it is quicker to sort them
# once by their ends, and then make one pass, remembering only when the room is next free.

# %% [markdown]
# Eight requests have 256 subsets, and forty have over a million million. Your function tries none
# of them. All that work was done once and for all, by the proof.
#
# This problem is known as **interval scheduling**. The room may just as well be a runway, a
# telescope or an operating theatre.
#
# ## Stretch: when some pay more
#
# The club is short of money, so each request now comes with a fee, as `[start, end, fee]`. We want
# the most money. Go through the four steps again. Which one fails?
#
# ### Exercise: `best_fees`
#
# With no safe choice, you will have to try more than one. There are only a few requests.
#
# `requests_after` drops everything earlier than a booking, so take the requests in order of their
# starts, as `sorted(requests)` gives them. Your `requests_after` will cope with fees, as long as
# it reads a request with `[0]` and `[1]`, and does not unpack it.


# %% tags=["exercise"]
def best_fees(requests):
    """The most that can be earned from requests that do not clash.

    best_fees([[9, 17, 50], [10, 11, 10], [11, 12, 10]]) gives 50
    """
    ### BEGIN SOLUTION
    if len(requests) == 0:
        return 0
    in_order = sorted(requests)
    first = in_order[0]
    use_it = first[2] + best_fees(requests_after(first, in_order))
    lose_it = best_fees(in_order[1:])
    return max(use_it, lose_it)
    ### END SOLUTION


# %%
check(best_fees)

# %% [markdown] tags=["solution"]
# **Solution.** Step 3 fails: the swap still causes no clash, but it may trade a large fee for a
# small one. With no safe choice, we are back to trying both. Every subproblem is a tail of the
# sorted list, so a memo would make this fast.

# %% [markdown]
# ## Recap
#
# A problem may have many greedy rules, and sounding sensible counts for nothing. Attack each with
# small examples. When one survives, show that its first choice can be swapped into any best answer.
# Then the program is short: choose, see what is left, and repeat.
#
# ### New words
#
# - **interval scheduling**: choosing as many stretches of time as possible, with no overlap.
# - **safe choice**: a choice that is part of some best answer, so that no other need be tried.

# %%
from wordgames import progress

progress("09a_booking_a_room")
