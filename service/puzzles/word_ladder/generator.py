"""Ladders among common words of four letters."""

from service.kinds.kind import Generator
from service.model.budget import Budget
from service.model.generation import Band, Order, Rng
from service.model.values import Json
from service.notation.fields import Integer
from service.puzzles.word_ladder.lexicon import Lexicon
from service.puzzles.word_ladder.rules import Ladder, LadderRules
from service.puzzles.word_ladder.solver import way_to

_COMMON_WORDS = """
BACK BAKE BALD BALE BALL BAND BANK BARE BARK BARN BASE BEAD BEAK BEAM BEAN BEAR BEAT BELL BELT BEND BENT BEST BIKE BILL
BIND BIRD BITE BOAT BOLD BOLT BOND BONE BOOK BOOT BORE BORN CAGE CAKE CALL CALM CAME CANE CAPE CARD CARE CART CASE CAST
CAVE COAL COAT CODE COLD COME CONE COOK COOL CORD CORE CORK CORN COST DARE DARK DART DATE DEAL DEAR DENT DIME DINE DIVE
DOME DONE FACE FADE FAIL FALL FAME FARE FARM FAST FATE FEAR FEED FEEL FEET FELL FELT FILE FILL FIND FINE FIRE FIRM FIVE
FOLD FOND FOOD FOOL FOOT FORK FORM FORT GAME GATE GAVE GEAR GIVE GOAL GOAT GOLD GONE GOOD HAIL HALL HAND HARD HARE HARM
HAVE HEAD HEAL HEAR HEAT HEEL HELD HERD HIDE HILL HIRE HIVE HOLD HOLE HOME HOOD HOOK HOPE HORN HOSE HOST LACE LAKE LAND
LANE LAST LATE LEAD LEAF LEAN LEND LIFE LIKE LIME LINE LINK LIST LIVE LOAD LOAF LOOK LORD LOSE LOST LOVE MADE MAIL MAKE
MALE MANE MARE MARK MAST MAZE MEAL MEAN MEAT MEET MELT MEND MILD MILE MILK MILL MIND MINE MINT MIST MOLE MOOD MOON MORE
MOST MOVE NAIL NAME NEAR NEAT NEST NICE NINE NOSE NOTE PACE PACK PAGE PAIL PALE PARK PART PAST PEAK PEAR PILE PINE PINK
POLE POND POOL PORK PORT POST RACE RAIL RAKE RARE RATE READ REAL RENT REST RICE RIDE RIPE RISE ROAD ROLE ROLL ROOF ROOM
ROOT ROPE ROSE SAFE SAIL SALE SALT SAME SAND SAVE SEAL SEAT SEED SELL SEND SIDE SILK SINK SOLD SORT TAIL TAKE TALE TALK
TALL TAME TAPE TEAM TELL TENT TEST TIDE TILE TIME TOLD TONE TOOL VASE VEST VINE WAKE WALK WALL WAND WARD WARM WAVE WEAK
WEAR WELL WEST WIDE WIFE WILD WILL WIND WINE WIRE WISE WOOD WOOL WORD WORE WORK WORM WORN YARD YARN YEAR
"""
_USUAL_WORDS = {"easy": 16, "medium": 30, "hard": 48}


def _draft(order: Order, rng: Rng, budget: Budget) -> Json | None:
    """Some of the common words, a ladder among those, and around it the words that are most likely to mislead."""
    lowest, highest = order.band.lowest, order.band.highest
    count = order.sizes.get("words", max(_USUAL_WORDS[order.difficulty], 2 * lowest))
    common = _COMMON_WORDS.split()
    pool = rng.shuffled(common)[: max(count, rng.between(len(common) // 2, len(common)))]
    ladder = Ladder(Lexicon(pool, len(pool[0])), pool[0], pool[0])
    reached, parents = ladder.lexicon.search_tree(ladder.start, budget)
    ways = [way_to(place, reached, parents) for place in range(len(reached))]
    ways = [way for way in ways if len(way) in order.band and len(way) < count]
    if not ways:
        return None
    way = rng.choice(ways[len(ways) // 2 :] if lowest != highest else ways)
    kept = [ladder.start, *way]
    for _ in range(20 * count):
        if len(kept) < count and (
            fresh := [word for word in LadderRules(ladder).legal(rng.choice(kept)) if word not in kept]
        ):
            kept.append(rng.choice(fresh))
    goal = way[-1] if way else ladder.start
    return {"words": sorted(kept), "start": ladder.start, "goal": goal}


GENERATOR: Generator[Ladder] = Generator(
    draft=_draft,
    bands={"easy": Band(2, 4), "medium": Band(5, 8), "hard": Band(9)},
    sizes={"words": Integer("The most words to list.", least=5, limit=200, default=None)},
)
