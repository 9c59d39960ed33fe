# Copy this to config.yaml in the folder that you run claw from. Every key is optional; flags win over it.
# A value that is exactly ${NAME} is read from the environment.

model:
  model_id: my-model
  base_url: http://127.0.0.1:8000/v1
  api_key: ${MY_MODEL_KEY}
  input_modalities: [text]
  prices: {input: 0.40, output: 1.60} # dollars for a million tokens

# Further models, chosen with --model NAME... Each entry stands alone and takes the same keys as `model`.
models:
  local-thinking:
    model_id: Qwen/Qwen3-8B
    base_url: http://127.0.0.1:8001/v1
    thinking: true
    stream: true
    extra_body: {top_p: 0.95}
    serve: vllm serve Qwen/Qwen3-8B --host 127.0.0.1 --port 8001 --enable-auto-tool-choice --tool-call-parser hermes

# Optional for our own tasks; most of Claw-Eval's need one. With no base_url it shares the model's endpoint.
judge:
  model_id: my-judge
  concurrency: 8

# For tasks that need the live web, with --allow-network.
network:
  search: {provider: searxng, url: "http://127.0.0.1:8888/search"}

defaults:
  trace_dir: traces
