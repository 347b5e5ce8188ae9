from flood._pictures.hints import MAX_BYTES as MAX_BYTES
