from flood._pictures.hints import is_picture as is_picture
