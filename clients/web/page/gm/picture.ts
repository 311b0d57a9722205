/** The server's limit on a picture's `data:` URL. */
const MOST_CHARACTERS = 900_000;
const LONGEST_SIDE = 2400;

/** A picture as a `data:` URL, shrunk until the server will take it. */
export async function pictureFrom(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try PNG or JPEG.`);
  });
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));; scale *= 0.8) {
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
    const data = canvas.toDataURL("image/jpeg", 0.82);
    if (data.length <= MOST_CHARACTERS) return data;
  }
}
