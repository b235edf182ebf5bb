function_words: 的 了 我 你 他 她 是 在 啊 呢 吧 吗 就 都 这 那
