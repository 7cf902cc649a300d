"""Starts an ipykernel. Runs each line of JSON on standard input in it, and answers with a line of JSON."""

import json
import os
import queue
import signal
import sys
import tempfile

from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpecManager

home = tempfile.TemporaryDirectory()
# With no folders to search, the kernel is this Python's own. IPC opens no port.
manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), transport="ipc", ip=os.path.join(home.name, "k"))
manager.start_kernel(stdout=sys.stderr, env={**os.environ, "IPYTHONDIR": home.name})
client = manager.client()
client.start_channels()
client.wait_for_ready()
signal.signal(signal.SIGINT, lambda *_: manager.interrupt_kernel())


def run(code, in_history):
    request = client.execute(code, store_history=in_history)
    reply = {"outputs": []}
    while manager.is_alive():
        try:
            message = client.get_iopub_msg(timeout=0.2)
        except queue.Empty:
            continue
        kind, content = message["msg_type"], message["content"]
        if message["parent_header"].get("msg_id") != request:
            continue
        if kind == "execute_input":
            reply["count"] = content["execution_count"]
        elif kind in ("stream", "display_data", "execute_result", "error"):
            reply["outputs"].append({"type": kind, **content})
        elif kind == "status" and content["execution_state"] == "idle":
            return reply
    return {**reply, "isDead": True}


try:
    for line in sys.stdin:
        print(json.dumps(run(*json.loads(line))), flush=True)
finally:
    manager.shutdown_kernel(now=True)
