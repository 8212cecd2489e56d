"""Measure ssf-reid beside the tuned loop. docs/performance.md gives the method."""

import compileall
import sys

from benchmarks.clips import labelled_clips
from benchmarks.commands import demo, indexing, search
from benchmarks.contenders import Contender, Ours, TunedLoop
from benchmarks.environment import (
    data_folder,
    intel_folder,
    scratch_folder,
    use_one_thread,
)
from benchmarks.extremes import extremes
from benchmarks.instructions import instructions
from benchmarks.live import live
from benchmarks.networks import detection, embedding
from benchmarks.options import Options
from benchmarks.page import DOCS, publish, timed_table
from benchmarks.setting import Setting
from benchmarks.startup import startup
from benchmarks.usage import CHECKOUT

PAGE = DOCS / "performance.md"
PARTS = {
    part.__name__: part
    for part in (
        indexing,
        search,
        startup,
        live,
        detection,
        extremes,
        embedding,
        instructions,
        demo,
    )
}


def main() -> None:
    parser = Options("benchmarks", __doc__)
    parser.add_parts(PARTS)
    parser.add_argument("--only", choices=["ours", "loop"], help="index with one contender")
    parser.add_clip()
    asked = parser.parse_args()
    partial = bool(asked.only or asked.clip)
    parser.refuse_partial_write(asked, partial, "leave out --only and --clip")

    data, models = data_folder(), intel_folder()
    both: dict[str, Contender] = {"ours": Ours(), "loop": TunedLoop(models)}
    contenders = [contender for key, contender in both.items() if asked.only in (None, key)]
    clips = labelled_clips(data, asked.clip)
    compileall.compile_dir(CHECKOUT / "ssf_reid", quiet=1)  # As installing a wheel does.
    use_one_thread()
    for part in asked.parts:
        print(f"Measuring {part}", file=sys.stderr)
        with scratch_folder() as scratch:
            rows = list(PARTS[part](Setting(data, models, contenders, clips, scratch, asked.write)))
        publish(PAGE, part, timed_table(rows), asked.write)


if __name__ == "__main__":
    main()
