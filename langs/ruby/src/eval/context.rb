# frozen_string_literal: true

require_relative '../geometry'
require_relative '../pieces'

module Chess
  module Eval
    # A piece. Its square, file and rank are as its side sees them, so no term knows of colours.
    class Man
      # @dynamic kind, square, file, rank
      attr_reader :kind, :square, :file, :rank

      def initialize(kind, square)
        @kind = kind
        @square = square
        @file = square & 7
        @rank = square >> 3
      end
    end

    # A knight, bishop, rook or queen, and what it attacks.
    class Officer < Man
      # @dynamic mobility, enemy_king_distance
      attr_reader :mobility, :enemy_king_distance

      # `square` is where it stands on the board.
      def initialize(board, colour, kind, square)
        super(kind, Geometry.relative_square(colour, square))
        @mobility = 0
        @attacks_king_zone = false
        from_king = Geometry::DISTANCE[board.kings[colour ^ 1]]
        @enemy_king_distance = from_king[square]
        Geometry::RAYS[kind][square].each { |ray| follow(ray, board.squares, colour, from_king) }
      end

      def attacks_king_zone? = @attacks_king_zone

      private

      def follow(ray, squares, colour, from_king)
        ray.each do |target|
          piece = squares[target]
          @attacks_king_zone = true if from_king[target] == 1
          @mobility += 1 if piece == EMPTY || piece >> COLOUR_SHIFT != colour
          break if piece != EMPTY
        end
      end
    end

    # The position from one side. A pawn mask has bit r set for a pawn on rank r, so `mask[r]` is
    # 1 or 0. There is one for each file; `neighbours` take the two files next to it together.
    class Side
      # @dynamic men, pawns, officers, king, enemy_officers, own_pawns, enemy_pawns, own_neighbours
      # @dynamic enemy_neighbours
      attr_reader :men, :pawns, :officers, :king, :enemy_officers,
                  :own_pawns, :enemy_pawns, :own_neighbours, :enemy_neighbours

      def initialize(colour)
        @colour = colour
        @men = []
        @pawns = []
        @officers = []
      end

      def add(board, kind, square)
        return add_officer(board, kind, square) if kind.between?(KNIGHT, QUEEN)

        man = Man.new(kind, Geometry.relative_square(@colour, square))
        @men << man
        kind == PAWN ? @pawns << man : @king = man
      end

      # Completes the view, once both sides have all their men.
      def face(enemy)
        @enemy_officers = enemy.officers
        @own_pawns = pawn_masks(@pawns, 0)
        @enemy_pawns = pawn_masks(enemy.pawns, 7)
        @own_neighbours = neighbours(@own_pawns)
        @enemy_neighbours = neighbours(@enemy_pawns)
      end

      def pawn_defends?(man) = @own_neighbours[man.file][man.rank - 1] == 1

      # Tells whether one of these masks holds a pawn ahead of the man, on the man's file.
      def pawn_ahead?(masks, man) = masks[man.file] >> man.rank > 1

      private

      def add_officer(board, kind, square)
        officer = Officer.new(board, @colour, kind, square)
        @men << officer
        @officers << officer
      end

      # A `flip` of 7 turns the enemy's ranks into ours.
      def pawn_masks(pawns, flip)
        masks = Array.new(8, 0)
        pawns.each { |pawn| masks[pawn.file] |= 1 << (pawn.rank ^ flip) }
        masks
      end

      def neighbours(masks)
        padded = [0, *masks, 0]
        Array.new(8) { |file| padded[file] | padded[file + 2] }
      end
    end

    # One scan of the board, shared by every term.
    module Context
      # Returns White's view, then Black's.
      def self.scan(board)
        white, black = sides = [Side.new(WHITE), Side.new(BLACK)]
        board.squares.each_with_index do |piece, square|
          sides[piece >> COLOUR_SHIFT].add(board, piece & KIND_MASK, square) if piece != EMPTY
        end
        white.face(black)
        black.face(white)
        sides
      end
    end
  end
end
