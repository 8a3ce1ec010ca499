# frozen_string_literal: true

require_relative 'attacks'
require_relative 'castling'
require_relative 'geometry'
require_relative 'moves'
require_relative 'pieces'

module Chess
  # Legal moves. Pins and checks decide legality, so only en passant is tried on the board.
  class Movegen
    PROMOTIONS = [QUEEN, ROOK, BISHOP, KNIGHT].freeze

    # By colour: the rank that a pawn starts on, and the one that it promotes from.
    HOME_RANK = [1, 6].freeze
    PROMOTING_RANK = [6, 1].freeze

    # Every legal move, in no set order.
    def self.legal_moves(board) = new(board).generate

    private_class_method :new

    def initialize(board)
      @board = board
      @squares = board.squares
      @us = board.turn
      @moves = []
    end

    def generate
      threats = Threats.new(@board)
      checks = threats.checks
      if checks.size < 2
        add_piece_moves(threats.pins)
        checks.empty? ? add_castling : keep_on_line(0, checks.first)
        add_en_passant(@board.en_passant)
      end
      add_king_steps(@board.kings[@us])
      @moves
    end

    private

    def add(origin, target) = @moves << Moves.encode(origin, target)

    def enemy?(square) = Pieces.owned_by?(@squares[square], @us ^ 1)

    def safe?(square) = !Attacks.attacked?(@squares, square, @us ^ 1)

    def keep_on_line(first, line)
      @moves[first..] = @moves.drop(first).select { |move| line.include?(Moves.target(move)) }
    end

    def add_piece_moves(pins)
      @squares.each_index do |origin|
        piece = @squares[origin]
        next if piece == EMPTY || piece >> COLOUR_SHIFT != @us

        first = @moves.size
        add_moves_of(piece & KIND_MASK, origin)
        keep_on_line(first, pins[origin]) if pins.key?(origin)
      end
    end

    def add_moves_of(kind, origin)
      if kind == PAWN
        add_pawn_moves(origin)
      elsif kind != KING
        Geometry::RAYS[kind][origin].each { |ray| add_ray(origin, ray) }
      end
    end

    def add_ray(origin, ray)
      ray.each do |target|
        piece = @squares[target]
        add(origin, target) if piece == EMPTY || piece >> COLOUR_SHIFT != @us
        break if piece != EMPTY
      end
    end

    def add_pawn_moves(origin)
      first = @moves.size
      add_pushes(origin, Geometry::FORWARD[@us])
      Geometry::PAWN_ATTACKS[@us][origin].each { |target| add(origin, target) if enemy?(target) }
      promote_from(first) if origin >> 3 == PROMOTING_RANK[@us]
    end

    def add_pushes(origin, forward)
      return unless @squares[origin + forward] == EMPTY

      add(origin, origin + forward)
      beyond = origin + forward + forward
      add(origin, beyond) if origin >> 3 == HOME_RANK[@us] && @squares[beyond] == EMPTY
    end

    def promote_from(first)
      pairs = @moves.drop(first).product(PROMOTIONS)
      @moves[first..] = pairs.map { |move, kind| Moves.promote(move, kind) }
    end

    # Two pawns leave a rank at once, which can uncover a check that no pin shows.
    def add_en_passant(target)
      return unless target

      Geometry::PAWN_ATTACKS[@us ^ 1][target].each do |origin|
        next unless @board.holds?(origin, @us, PAWN)

        move = Moves.encode(origin, target)
        @moves << move unless @board.after(move) { Attacks.in_check?(@board, @us) }
      end
    end

    def add_castling
      Castling.allowed_by(@board.castling).each do |castle|
        next unless castle.colour == @us && castle.between.all? { |square| @board.empty?(square) }

        add(castle.king_from, castle.king_to) if safe?(castle.rook_to) && safe?(castle.king_to)
      end
    end

    def add_king_steps(origin)
      # The king is lifted, or it would hide the squares behind it from a checking slider.
      @squares[origin] = EMPTY
      Geometry::KING_STEPS[origin].each do |target|
        add(origin, target) if !Pieces.owned_by?(@squares[target], @us) && safe?(target)
      end
      @squares[origin] = Pieces.make(@us, KING)
    end
  end
end
