"""llama.cpp's server, as compiled into the xllamacpp wheel. Imported only in an engine's child process."""

import re
import sys
import threading

import xllamacpp

from tiltyard.serving.engines.launch import Capabilities, Gpu, Launch


def describe() -> Capabilities:
    devices = [(device["type"].name.rpartition("_")[2], device) for device in xllamacpp.get_device_info()]
    return Capabilities(
        engine=f"llama.cpp (xllamacpp {xllamacpp.__version__})",
        processor=next(device["description"] for kind, device in devices if kind == "CPU"),
        instruction_sets=re.findall(r"(\w+) = 1", xllamacpp.get_system_info()),
        gpus=[
            Gpu(
                name=device["description"],
                memory_bytes=device["memory_total"],
                discrete=kind == "GPU" and sys.platform != "darwin",
            )
            for kind, device in devices
            if kind in ("GPU", "IGPU")
        ],
    )


def serve(launch: Launch) -> None:
    params = xllamacpp.CommonParams()
    params.model.path = str(launch.model)
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [launch.api_key]
    params.offline, params.ui = True, False
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = launch.threads
    params.n_parallel, params.n_ctx = launch.slots, launch.context_tokens
    if tuning := launch.tuning:
        params.kv_unified, params.cache_ram_mib = tuning.unified, tuning.saved_chats_mib
        params.slot_save_path = str(launch.model.parent)
        params.flash_attn_type = xllamacpp.llama_flash_attn_type(int(tuning.flash_attention))
        if tuning.eight_bit_keys:
            params.cache_type_k = xllamacpp.ggml_type.GGML_TYPE_Q8_0
        params.n_ctx_checkpoints = tuning.checkpoints
        # llama.cpp's own fitting gives up unless its argument parser has run, which it hasn't in the binding.
        if (layers := tuning.layers_that_fit if tuning.gpu_layers is None else tuning.gpu_layers) is not None:
            params.n_gpu_layers, params.fit_params = layers, False
    try:
        server = xllamacpp.Server(params)
    except RuntimeError as error:
        # A traceback would push llama.cpp's own account out of the last lines.
        sys.exit(str(error))
    print(server.listening_address, flush=True)
    threading.Event().wait()
