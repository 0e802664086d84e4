// What ordinary C++ leaves in assembly: virtual calls, `new`, guarded statics, tables for exceptions and constructors.
struct Shape {
  virtual ~Shape() {}
  virtual int area() const = 0;
};

template <int Sides> struct Polygon : Shape {
  int *lengths = new int[Sides]();
  explicit Polygon(int length) {
    if (length < 0) throw length;
    lengths[Sides - 1] = length;
  }
  ~Polygon() override { delete[] lengths; }
  int area() const override { return Sides * lengths[Sides - 1] + lengths[0]; }
};

volatile int length = 7, input = 2;
int constructed = input + 1;

static int area(int length) {
  static int calls = length;
  Shape *volatile shape = new Polygon<3>(length);
  int area = shape->area() + calls++;
  delete shape;
  return area;
}

extern "C" unsigned run() {
  int first = area(length);
  return 100 * first + area(1);
}

extern "C" unsigned throws() {
  try {
    return area(-length);
  } catch (int) {
    return 0;
  }
}

extern "C" unsigned reads_constructed() { return constructed; }
