"""The child process that runs llama.cpp's server, as compiled into the xllamacpp wheel."""

import sys
import threading
from pathlib import Path

from pydantic import BaseModel

from tiltyard.children import take_orders
from tiltyard.serving.engines.protocol import PARALLEL_CANDIDATES, Platform


class Launch(BaseModel, frozen=True):
    model: Path
    context_tokens: int
    threads: int
    api_key: str


class Listening(BaseModel, frozen=True):
    url: str
    platform: Platform


def _serve(launch: Launch) -> None:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = str(launch.model)
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [launch.api_key]
    params.offline, params.ui, params.endpoint_slots = True, False, False
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = launch.threads
    params.n_gpu_layers, params.fit_params = 0, False
    params.n_parallel, params.n_ctx = PARALLEL_CANDIDATES, launch.context_tokens
    # Candidates share their prompt's cells in one cache, and no second copy of it is kept in RAM.
    params.kv_unified, params.cache_ram_mib = True, 0
    params.flash_attn_type = xllamacpp.llama_flash_attn_type(0)
    try:
        server = xllamacpp.Server(params)
    except RuntimeError as error:
        # A traceback would push llama.cpp's own account out of the last lines.
        sys.exit(str(error))
    processor = next(device["description"] for device in xllamacpp.get_device_info() if device["name"] == "CPU")
    platform = Platform(
        engine=f"llama.cpp (xllamacpp {xllamacpp.__version__})", hardware=f"{processor}, {launch.threads} threads"
    )
    print(Listening(url=server.listening_address, platform=platform).model_dump_json(), flush=True)
    threading.Event().wait()


if __name__ == "__main__":
    _serve(take_orders(Launch))
