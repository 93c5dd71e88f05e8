"""Runs the PP-OCR models, which find text and read it. It runs in the child.

The models are the files in RapidOCR's wheel. RapidOCR's own pipeline is not used, because it looks
at a whole page at once, which takes more memory than the child has, and it may download models.
"""

import math
from functools import cache
from importlib.metadata import distribution
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

Pixels = NDArray[Any]

_TILE, _TILE_OVERLAP = 1280, 64
# A page of more pixels than these takes much memory itself, so its tiles are smaller.
_LARGE_PAGE, _SMALL_TILE = 5_000_000, 896
_SAME_AS_REQUESTED = 1


class Letters(NamedTuple):
    text: str
    # This is the mean confidence of the letters.
    confidence: float
    # For each step along the strip, this has the chance of each sign of the alphabet.
    steps: Pixels


class Networks:
    def __init__(self) -> None:
        self._finder = _load("PP-OCRv6_det_small")
        self._reader = _load("PP-OCRv6_rec_small")
        self._turner = _load("ch_ppocr_mobile_v2.0_cls_mobile")
        letters = self._reader.get_modelmeta().custom_metadata_map["character"].splitlines()
        self.alphabet: list[str] = ["", *letters, " "]

    def text_map(self, page: Pixels) -> Pixels:
        """Return how likely each pixel is to be text. Tiles keep the memory low."""
        found = np.zeros(page.shape[:2], np.float32)
        side = _SMALL_TILE if found.size > _LARGE_PAGE else _TILE
        for rows, kept_rows in _tiles(page.shape[0], side):
            for columns, kept_columns in _tiles(page.shape[1], side):
                tile = _run(self._finder, page[rows, columns])[0]
                found[rows, columns][kept_rows, kept_columns] = tile[kept_rows, kept_columns]
        return found

    def read(self, strip: Pixels) -> Letters:
        padded = cv2.copyMakeBorder(strip, 0, 0, 0, 16, cv2.BORDER_CONSTANT, value=(127,) * 3)
        steps = _run(self._reader, padded)
        best = steps.argmax(axis=1)
        kept = (best != 0) & (best != np.r_[0, best[:-1]])
        text = "".join(self.alphabet[letter] for letter in best[kept]).strip()
        return Letters(text, float(steps[kept, best[kept]].mean()) if text else 0.0, steps)

    def looks_upside_down(self, strip: Pixels) -> bool:
        return bool(_run(self._turner, cv2.resize(strip[:, :288], (192, 48)))[1] > 0.6)


def _load(name: str) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False
    _share_memory()
    options.add_session_config_entry("session.use_env_allocators", "1")
    path = distribution("rapidocr").locate_file(f"rapidocr/models/{name}.onnx")
    return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])


@cache
def _share_memory() -> None:
    """Give the models one store of memory, which grows by no more than is asked for.

    Fresh memory for each run costs a tenth of the time, and a store for each model nears the limit.
    """
    kind = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR
    onnxruntime.create_and_register_allocator(
        onnxruntime.OrtMemoryInfo("Cpu", kind, 0, onnxruntime.OrtMemType.DEFAULT),
        onnxruntime.OrtArenaCfg({"arena_extend_strategy": _SAME_AS_REQUESTED}),
    )


def _run(model: Any, pixels: Pixels) -> Pixels:
    given = pixels[..., ::-1].transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    return np.asarray(model.run(None, {"x": given})[0][0])


def _tiles(length: int, side: int) -> list[tuple[slice, slice]]:
    """Return each tile's span, and the part of the tile that is far enough from a cut."""
    step = math.ceil(length / math.ceil(length / side) / 32) * 32
    return [
        (
            slice(max(0, start - _TILE_OVERLAP), start + step + _TILE_OVERLAP),
            slice(_TILE_OVERLAP if start else 0, None),
        )
        for start in range(0, length, step)
    ]
